//go:build cgo

package display

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v2.1/gl"
)

const vertexShader = `
uniform vec2 size;
varying vec2 at; // in source pixels
void main() {
	gl_Position = gl_Vertex;
	at = (gl_Vertex.xy * vec2(0.5, -0.5) + 0.5) * size;
}`

const fragmentShader = `
uniform sampler2D indices, palette;
uniform vec2 size, scale;
uniform bool paletted;
varying vec2 at;

vec4 colour(vec2 pixel) {
	vec4 texel = texture2D(indices, pixel / size);
	return paletted ? texture2D(palette, vec2((texel.r * 255.0 + 0.5) / 256.0, pixel.y / size.y)) : texel;
}

void main() {
#ifdef WHOLE
	vec4 c = colour(at);
#else
	// The nearest corner between source pixels, and how far across it this device pixel lies.
	vec2 corner = floor(at + 0.5);
	vec2 share = clamp((at - corner) * max(scale, 1.0) + 0.5, 0.0, 1.0);
	vec4 c = mix(
		mix(colour(corner + vec2(-0.5, -0.5)), colour(corner + vec2(0.5, -0.5)), share.x),
		mix(colour(corner + vec2(-0.5, 0.5)), colour(corner + vec2(0.5, 0.5)), share.x), share.y);
#endif
#ifdef CRT
	c.rgb = mix(c.rgb, 0.5 * (colour(at - vec2(0.6, 0.0)).rgb + colour(at + vec2(0.6, 0.0)).rgb), 0.3);
	// Bright lines swell into the gaps. Below twice the size there is no room for gaps.
	float gap = 0.5 - 0.5 * cos(6.2832 * (at.y - 0.25));
	float depth = (0.55 - 0.3 * dot(c.rgb, vec3(0.3, 0.5, 0.2))) * clamp(scale.y - 1.0, 0.0, 1.0);
	vec3 mask = 0.94 + 0.18 * vec3(equal(vec3(mod(floor(gl_FragCoord.x), 3.0)), vec3(0.0, 1.0, 2.0)));
	vec2 fromCentre = at / size - 0.5;
	c.rgb *= (1.0 + depth * (0.45 - gap)) * mask * (1.04 - 0.55 * dot(fromCentre, fromCentre));
#endif
	gl_FragColor = c;
}`

// program is one variant of the shaders, with the places of its uniforms.
type program struct {
	name                  uint32
	size, scale, paletted int32
}

func newProgram(variant string) (program, error) {
	name := gl.CreateProgram()
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: vertexShader, gl.FRAGMENT_SHADER: fragmentShader} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs("#version 120\n#define " + variant + "\n" + source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(name, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(name)
	var linked int32
	gl.GetProgramiv(name, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		var log [1024]byte
		gl.GetProgramInfoLog(name, int32(len(log)), nil, &log[0])
		return program{}, fmt.Errorf("the graphics driver refused a shader: %s", strings.TrimRight(string(log[:]), "\x00\n"))
	}
	uniform := func(variable string) int32 { return gl.GetUniformLocation(name, gl.Str(variable+"\x00")) }
	gl.UseProgram(name)
	gl.Uniform1i(uniform("indices"), indexUnit)
	gl.Uniform1i(uniform("palette"), paletteUnit)
	return program{name, uniform("size"), uniform("scale"), uniform("paletted")}, nil
}
