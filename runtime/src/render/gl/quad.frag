uniform sampler2D u_image;
#ifdef EFFECT
uniform vec4 u_effect[3];
#endif

varying vec3 v_sample;
varying vec4 v_color;

void main() {
    vec4 color = max(texture2D(u_image, v_sample.xy), v_sample.z);
#ifdef EFFECT
    vec4 plain = vec4(color.rgb / max(color.a, 1.0 / 255.0), 1.0);
    vec3 changed = vec3(dot(u_effect[0], plain), dot(u_effect[1], plain), dot(u_effect[2], plain));
    color.rgb = clamp(changed, 0.0, 1.0) * color.a;
#endif
    RESULT = color * v_color;
}
