//! The one pair of shaders, in the dialect of the context.

use glow::{HasContext, UniformLocation};

use crate::render::RenderError;

/// In the order of a vertex's fields.
const ATTRIBUTES: [&str; 3] = ["a_position", "a_texel", "a_color"];

/// What goes before the vertex shader and before the fragment shader.
const EMBEDDED: [&str; 2] = [
    "#version 100\n",
    "#version 100\n#define RESULT gl_FragColor\n#ifdef GL_FRAGMENT_PRECISION_HIGH\n\
     precision highp float;\n#else\nprecision mediump float;\n#endif\n",
];
const DESKTOP: [&str; 2] = ["#version 120\n", "#version 120\n#define RESULT gl_FragColor\n"];
const CORE: [&str; 2] = [
    "#version 150\n#define attribute in\n#define varying out\n",
    "#version 150\n#define varying in\n#define texture2D texture\nout vec4 RESULT;\n",
];

/// Whether the context may be a core profile, which has no old GLSL.
fn may_be_core(gl: &glow::Context) -> bool {
    let version = gl.version();
    !version.is_embedded && (version.major, version.minor) >= (3, 2)
}

pub struct Program {
    pub name: glow::Program,
    pub projection: Option<UniformLocation>,
    pub mesh: Option<UniformLocation>,
    pub texture: Option<UniformLocation>,
    pub effect: Option<UniformLocation>,
}

impl Program {
    pub fn new(gl: &glow::Context, with_effect: bool) -> Result<Self, RenderError> {
        let preambles = match (gl.version().is_embedded, may_be_core(gl)) {
            (true, _) => EMBEDDED,
            (false, false) => DESKTOP,
            (false, true) => CORE,
        };
        let options = if with_effect { "#define EFFECT\n" } else { "" };
        let stages = [
            (glow::VERTEX_SHADER, include_str!("quad.vert")),
            (glow::FRAGMENT_SHADER, include_str!("quad.frag")),
        ];
        // SAFETY: the context is current, as `Renderer::new` demands, and made every object here.
        unsafe {
            let name = gl.create_program().map_err(RenderError::Gl)?;
            for ((stage, source), preamble) in stages.into_iter().zip(preambles) {
                let shader = gl.create_shader(stage).map_err(RenderError::Gl)?;
                gl.shader_source(shader, &[preamble, options, source].concat());
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(RenderError::Gl(gl.get_shader_info_log(shader)));
                }
                gl.attach_shader(name, shader);
                gl.delete_shader(shader);
            }
            for (index, attribute) in (0..).zip(ATTRIBUTES) {
                gl.bind_attrib_location(name, index, attribute);
            }
            gl.link_program(name);
            if !gl.get_program_link_status(name) {
                return Err(RenderError::Gl(gl.get_program_info_log(name)));
            }
            let [projection, mesh, texture, effect] =
                ["u_projection", "u_mesh", "u_texture", "u_effect"]
                    .map(|uniform| gl.get_uniform_location(name, uniform));
            Ok(Self { name, projection, mesh, texture, effect })
        }
    }
}
