attribute vec2 a_position;
attribute vec2 a_texel;
attribute vec4 a_color;

uniform vec4 u_projection; // Scale, then offset.
uniform vec3 u_mesh; // Offset, then opacity.
uniform vec3 u_texture; // The size of a texel, then a nudge in texels.

varying vec3 v_sample; // Texture coordinates, then 1 for a quad with only colour.
varying vec4 v_color;

void main() {
    gl_Position = vec4((a_position + u_mesh.xy) * u_projection.xy + u_projection.zw, 0.0, 1.0);
    v_sample = vec3((a_texel + u_texture.z) * u_texture.xy, step(65000.0, a_texel.x));
    v_color = a_color * u_mesh.z;
}
