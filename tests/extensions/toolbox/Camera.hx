// The library has a class of this name too.
class Camera {
	public static var owner = "toolbox";
}
