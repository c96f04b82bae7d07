// A copy that must not take the place of the real one.
class Toolbox {}
