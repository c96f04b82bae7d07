// OpenFL's geometry.

class Point {
	var x:Float;
	var y:Float;

	function new(x:Float = 0, y:Float = 0) setTo(x, y);

	static function distance(a:Point, b:Point):Float return a.subtract(b).length;
	static function polar(length:Float, angle:Float):Point return new Point(length * Math.cos(angle), length * Math.sin(angle));
	// At 1 it is the first point.
	static function interpolate(a:Point, b:Point, share:Float):Point
		return new Point(Utils.lerp(b.x, a.x, share), Utils.lerp(b.y, a.y, share));

	function setTo(x:Float, y:Float) {
		this.x = x;
		this.y = y;
	}
	function get_length():Float return Math.sqrt(x * x + y * y);
	function clone():Point return new Point(x, y);
	function copyFrom(other:Point) setTo(other.x, other.y);
	function add(other:Point):Point return new Point(x + other.x, y + other.y);
	function subtract(other:Point):Point return new Point(x - other.x, y - other.y);
	function offset(dx:Float, dy:Float) setTo(x + dx, y + dy);
	function equals(other:Point):Bool return other != null && x == other.x && y == other.y;
	function normalize(wanted:Float) {
		var length = this.length;
		if (length > 0) setTo(x * wanted / length, y * wanted / length);
	}
	function toString():String return '(x=$x, y=$y)';
}

class Rectangle {
	var x:Float;
	var y:Float;
	var width:Float;
	var height:Float;

	function new(x:Float = 0, y:Float = 0, width:Float = 0, height:Float = 0) setTo(x, y, width, height);

	static function between(left:Float, top:Float, right:Float, bottom:Float):Rectangle
		return new Rectangle(left, top, right - left, bottom - top);

	function setTo(x:Float, y:Float, width:Float, height:Float) {
		this.x = x;
		this.y = y;
		this.width = width;
		this.height = height;
	}
	function get_left():Float return x;
	function get_top():Float return y;
	function get_right():Float return x + width;
	function get_bottom():Float return y + height;
	function set_left(left:Float) setTo(left, y, x + width - left, height);
	function set_top(top:Float) setTo(x, top, width, y + height - top);
	function set_right(right:Float) width = right - x;
	function set_bottom(bottom:Float) height = bottom - y;
	function get_topLeft():Point return new Point(x, y);
	function get_bottomRight():Point return new Point(this.right, this.bottom);
	function get_size():Point return new Point(width, height);
	function clone():Rectangle return new Rectangle(x, y, width, height);
	function copyFrom(other:Rectangle) setTo(other.x, other.y, other.width, other.height);
	function setEmpty() setTo(0, 0, 0, 0);
	function isEmpty():Bool return width <= 0 || height <= 0;
	function equals(other:Rectangle):Bool return other != null && this.topLeft.equals(other.topLeft) && this.size.equals(other.size);
	function offset(dx:Float, dy:Float) setTo(x + dx, y + dy, width, height);
	function offsetPoint(by:Point) offset(by.x, by.y);
	function inflate(dx:Float, dy:Float) setTo(x - dx, y - dy, width + 2 * dx, height + 2 * dy);
	function contains(atX:Float, atY:Float):Bool return atX >= x && atY >= y && atX < this.right && atY < this.bottom;
	function containsPoint(point:Point):Bool return contains(point.x, point.y);
	function containsRect(other:Rectangle):Bool
		return other.x >= x && other.y >= y && other.right <= this.right && other.bottom <= this.bottom;
	function intersects(other:Rectangle):Bool return !intersection(other).isEmpty();
	function intersection(other:Rectangle):Rectangle {
		var shared = between(Math.max(x, other.x), Math.max(y, other.y),
			Math.min(this.right, other.right), Math.min(this.bottom, other.bottom));
		return shared.isEmpty() ? new Rectangle() : shared;
	}
	function union(other:Rectangle):Rectangle {
		if (isEmpty() || other.isEmpty()) return isEmpty() ? other.clone() : clone();
		return between(Math.min(x, other.x), Math.min(y, other.y),
			Math.max(this.right, other.right), Math.max(this.bottom, other.bottom));
	}
	// The box around it once the matrix has moved it.
	function transformed(matrix:Matrix):Rectangle {
		var middle = matrix.transformPoint(new Point(x + width / 2, y + height / 2));
		var across = Math.abs(matrix.a * width) + Math.abs(matrix.c * height);
		var down = Math.abs(matrix.b * width) + Math.abs(matrix.d * height);
		return new Rectangle(middle.x - across / 2, middle.y - down / 2, across, down);
	}
	function toString():String return '(x=$x, y=$y, width=$width, height=$height)';
}

class Matrix {
	var a:Float;
	var b:Float;
	var c:Float;
	var d:Float;
	var tx:Float;
	var ty:Float;

	function new(a:Float = 1, b:Float = 0, c:Float = 0, d:Float = 1, tx:Float = 0, ty:Float = 0) setTo(a, b, c, d, tx, ty);

	function setTo(a:Float, b:Float, c:Float, d:Float, tx:Float, ty:Float) {
		this.a = a;
		this.b = b;
		this.c = c;
		this.d = d;
		this.tx = tx;
		this.ty = ty;
	}
	function clone():Matrix return new Matrix(a, b, c, d, tx, ty);
	function identity() setTo(1, 0, 0, 1, 0, 0);
	function concat(then:Matrix) setTo(
		a * then.a + b * then.c, a * then.b + b * then.d,
		c * then.a + d * then.c, c * then.b + d * then.d,
		tx * then.a + ty * then.c + then.tx, tx * then.b + ty * then.d + then.ty);
	function translate(x:Float, y:Float) setTo(a, b, c, d, tx + x, ty + y);
	function scale(x:Float, y:Float) setTo(a * x, b * y, c * x, d * y, tx * x, ty * y);
	function rotate(angle:Float) concat(new Matrix(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle)));
	function invert():Matrix {
		var area = a * d - b * c;
		setTo(d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area);
		return this;
	}
	function deltaTransformPoint(point:Point):Point return new Point(point.x * a + point.y * c, point.x * b + point.y * d);
	function transformPoint(point:Point):Point return deltaTransformPoint(point).add(new Point(tx, ty));
}
