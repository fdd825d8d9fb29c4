-- The programs of the folder games, for Lua 5.3 and LuaJIT.
-- "lua games.lua RUNS NAME" prints the program's result and its best time in seconds.

local floor, abs, sqrt, min, max = math.floor, math.abs, math.sqrt, math.min, math.max
local programs = {}

local seed
local function below(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function push(heap, item)
  local i = #heap + 1
  while i > 1 and item.estimate < heap[floor(i / 2)].estimate do
    heap[i] = heap[floor(i / 2)]
    i = floor(i / 2)
  end
  heap[i] = item
end

local function pop(heap)
  local first, last, n, i = heap[1], heap[#heap], #heap - 1, 1
  heap[n + 1] = nil
  while 2 * i <= n do
    local child = 2 * i
    if child < n and heap[child + 1].estimate < heap[child].estimate then child = child + 1 end
    if heap[child].estimate >= last.estimate then break end
    heap[i], i = heap[child], child
  end
  if n > 0 then heap[i] = last end
  return first
end

local steps = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

local function cheapest(ground, fromX, fromY, toX, toY)
  local cost, open = { [fromY * 96 + fromX] = 0 }, { { x = fromX, y = fromY, estimate = 0 } }
  while #open > 0 do
    local at = pop(open)
    if at.x == toX and at.y == toY then return cost[at.y * 96 + at.x] end
    for i = 1, 4 do
      local x, y = at.x + steps[i][1], at.y + steps[i][2]
      if x >= 0 and y >= 0 and x < 96 and y < 96 and ground[y][x] ~= 0 then
        local total, known = cost[at.y * 96 + at.x] + ground[y][x], cost[y * 96 + x]
        if not known or total < known then
          cost[y * 96 + x] = total
          push(open, { x = x, y = y, estimate = total + abs(x - toX) + abs(y - toY) })
        end
      end
    end
  end
  return -1
end

function programs.paths()
  seed = 1
  local ground, sum = {}, 0
  for y = 0, 95 do
    ground[y] = {}
    for x = 0, 95 do ground[y][x] = below(5) end
  end
  for _ = 1, 12 do sum = sum + cheapest(ground, below(20), below(96), 95 - below(20), below(96)) end
  return sum
end

local function steer(b, boids)
  local fx, fy = (160 - b.x) * 0.001, (120 - b.y) * 0.001
  for i = 1, #boids do
    local other = boids[i]
    local x, y = other.x - b.x, other.y - b.y
    local d = sqrt(x * x + y * y)
    if d > 0 and d < 60 then
      local k = 0.0005 - 0.5 / (d * d + 1)
      fx, fy = fx + x * k + (other.dx - b.dx) * 0.002, fy + y * k + (other.dy - b.dy) * 0.002
    end
  end
  b.dx, b.dy = b.dx + fx, b.dy + fy
  local speed = sqrt(b.dx * b.dx + b.dy * b.dy)
  if speed > 3 then b.dx, b.dy = b.dx * (3 / speed), b.dy * (3 / speed) end
  b.x, b.y = b.x + b.dx, b.y + b.dy
end

function programs.flock()
  seed = 2
  local boids, sum = {}, 0
  for i = 1, 200 do boids[i] = { x = below(320) + 0.0, y = below(240) + 0.0, dx = below(5) - 2.0, dy = below(5) - 2.0 } end
  for _ = 1, 60 do
    for i = 1, #boids do steer(boids[i], boids) end
  end
  for _, b in ipairs(boids) do sum = sum + floor(b.x + b.y) end
  return sum
end

local function at(board, x, y)
  if x < 0 or y < 0 or x >= board.width or y >= board.height then return 0 end
  return board.cells[y * board.width + x + 1]
end

function programs.life()
  seed = 3
  local now, after = { width = 160, height = 120, cells = {} }, { width = 160, height = 120, cells = {} }
  for i = 1, 160 * 120 do now.cells[i], after.cells[i] = below(2), 0 end
  for _ = 1, 30 do
    for y = 0, now.height - 1 do
      for x = 0, now.width - 1 do
        local around = 0
        for dy = -1, 1 do
          for dx = -1, 1 do around = around + at(now, x + dx, y + dy) end
        end
        after.cells[y * now.width + x + 1] = (around == 3 or around == 4 and at(now, x, y) == 1) and 1 or 0
      end
    end
    now, after = after, now
  end
  local sum = 0
  for i, alive in ipairs(now.cells) do sum = sum + (i - 1) * alive end
  return sum
end

local function cast(walls, fromX, fromY, rayX, rayY)
  local x, y, stepY, depth, along = floor(fromX), floor(fromY), 1, 0, 0
  local deltaX, deltaY = abs(1 / rayX), abs(1 / rayY)
  local sideX, sideY = (x + 1 - fromX) * deltaX, (y + 1 - fromY) * deltaY
  if rayY < 0 then stepY, sideY = -1, (fromY - y) * deltaY end
  while walls[y][x] == 0 do
    if sideX < sideY then
      depth, along, sideX, x = sideX, fromY + sideX * rayY, sideX + deltaX, x + 1
    else
      depth, along, sideY, y = sideY, fromX + sideY * rayX, sideY + deltaY, y + stepY
    end
  end
  return depth, along - floor(along)
end

function programs.rays()
  seed = 4
  local walls, texture, view, sum = {}, {}, {}, 0
  for y = 0, 31 do
    walls[y] = {}
    for x = 0, 31 do walls[y][x] = (below(9) == 0 and y ~= 16 or x == 0 or y == 0 or x == 31 or y == 31) and 1 or 0 end
  end
  for i = 1, 64 * 64 do texture[i] = below(32) end
  for i = 1, 320 * 240 do view[i] = 0 end
  for frame = 0, 119 do
    for column = 0, 319 do
      local depth, along = cast(walls, 2.3 + frame / 8, 16.4, 1, (column - 159.5) / 240)
      local height = floor(240 / depth) + 1
      local top, u = 120 - floor(height / 2), floor(along * 64)
      for y = max(top, 0), min(top + height, 240) - 1 do
        view[y * 320 + column + 1] = texture[floor((y - top) * 64 / height) * 64 + u + 1]
      end
    end
    for i = frame + 1, #view, 997 do sum = sum + view[i] end
  end
  return sum
end

function programs.hash()
  seed = 5
  local bodies, buckets, hits = {}, {}, 0
  for i = 1, 2000 do bodies[i] = { x = below(1024), y = below(1024), dx = below(7), dy = below(7) } end
  for _ = 1, 30 do
    for _, bucket in pairs(buckets) do bucket.count = 0 end
    for _, b in ipairs(bodies) do
      b.x, b.y = (b.x + b.dx) % 1024, (b.y + b.dy) % 1024
      local key = floor(b.y / 16) * 1024 + floor(b.x / 16)
      local bucket = buckets[key] or { count = 0 }
      buckets[key], bucket.count = bucket, bucket.count + 1
      bucket[bucket.count] = b
    end
    for _, b in ipairs(bodies) do
      for row = floor(b.y / 16) - 1, floor(b.y / 16) + 1 do
        for column = floor(b.x / 16) - 1, floor(b.x / 16) + 1 do
          local bucket = buckets[row * 1024 + column]
          for i = 1, bucket and bucket.count or 0 do
            local dx, dy = bucket[i].x - b.x, bucket[i].y - b.y
            if dx * dx + dy * dy < 100 then hits = hits + 1 end
          end
        end
      end
    end
  end
  return hits
end

local function behind(a, b)
  if a.layer ~= b.layer then return a.layer < b.layer end
  if a.y ~= b.y then return a.y < b.y end
  return a.id < b.id
end

function programs.sort()
  seed = 6
  local sprites, sum = {}, 0
  for i = 1, 3000 do sprites[i] = { id = i - 1, layer = below(3), x = below(320), y = below(240) } end
  for _ = 1, 25 do
    for _, s in ipairs(sprites) do s.y = (s.y + below(40)) % 240 end
    table.sort(sprites, behind)
  end
  for i, s in ipairs(sprites) do sum = sum + (i - 1) * (s.id + s.x) end
  return sum
end

local function insert(n, p)
  if #n.points < 4 or n.size == 1 then
    n.points[#n.points + 1] = p
    return
  end
  local half, quarter, x, y = n.size / 2, 1, n.x, n.y
  if p.x >= x + half then quarter, x = 2, x + half end
  if p.y >= y + half then quarter, y = quarter + 2, y + half end
  n[quarter] = n[quarter] or { x = x, y = y, size = half, points = {} }
  insert(n[quarter], p)
end

local function query(n, x, y, size, found)
  if not n or x >= n.x + n.size or y >= n.y + n.size or x + size <= n.x or y + size <= n.y then return found end
  for _, p in ipairs(n.points) do
    if p.x >= x and p.y >= y and p.x < x + size and p.y < y + size then found[#found + 1] = p end
  end
  for quarter = 1, 4 do query(n[quarter], x, y, size, found) end
  return found
end

function programs.quadtree()
  seed = 7
  local found = 0
  for _ = 1, 40 do
    local root = { x = 0, y = 0, size = 1024, points = {} }
    for _ = 1, 2000 do insert(root, { x = below(1024), y = below(1024) }) end
    for _ = 1, 100 do found = found + #query(root, below(1024), below(1024), 64, {}) end
  end
  return found
end

local function walk(a, w)
  if a.pause > 0 then
    a.pause = a.pause - 1
  elseif a.x + a.facing < 0 or a.x + a.facing >= 320 then
    a.facing, a.pause = -a.facing, below(30)
  else
    a.x = a.x + a.facing
  end
  if abs(a.x - w.x) + abs(a.y - w.y) < 8 then w.score = w.score + 1 end
end

local function chase(a, w)
  a.x, a.y = a.x + min(max(w.x - a.x, -1), 1), a.y + min(max(w.y - a.y, -1), 1)
  if a.x == w.x and a.y == w.y then a.x, a.y, w.score = below(320), below(240), w.score + 10 end
end

local function shoot(a, w)
  a.pause = a.pause - 1
  if a.pause <= 0 and abs(a.x - w.x) + abs(a.y - w.y) < 100 then a.pause, w.score = 20 + below(20), w.score + 3 end
end

function programs.actors()
  seed = 8
  local kinds, all, w = { walk, chase, shoot }, {}, { score = 0 }
  for i = 1, 1000 do all[i] = { x = below(320), y = below(240), facing = 1, pause = 0, update = kinds[below(3) + 1] } end
  for tick = 0, 1499 do
    w.x, w.y = tick * 3 % 320, tick * 2 % 240
    for i = 1, #all do all[i]:update(w) end
  end
  return w.score
end

local best, result = math.huge, nil
for _ = 1, tonumber(arg[1]) do
  local start = os.clock()
  result = programs[arg[2]]()
  best = min(best, os.clock() - start)
end
print(string.format("%d %.6f", result, best))
