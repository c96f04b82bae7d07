//! Hand-written Haxe.

mod ast;
mod parse;
