// Program is the player that every page carries.
package main

import "vole/tools/player/web"

func main() { web.Run() }
