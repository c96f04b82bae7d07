class Map<K, V> {
	function get(key:K):Null<V> return native.Map.get(this, key);
	function set(key:K, value:V):Void native.Map.set(this, key, value);
	function exists(key:K):Bool return native.Map.exists(this, key);
	function remove(key:K):Bool return native.Map.remove(this, key);
	function copy():Map<K, V> return native.Map.copy(this);
	function keys():ArrayIterator<K> return new ArrayIterator(native.Map.keys(this));
	function iterator():ArrayIterator<V> return new ArrayIterator(native.Map.values(this));
	function keyValueIterator():MapKeyValueIterator<K, V> return new MapKeyValueIterator(this);
	function toString():String return native.text(this);
}

class MapKeyValueIterator<K, V> {
	var map:Map<K, V>;
	var keys:ArrayIterator<K>;

	function new(map:Map<K, V>) {
		this.map = map;
		keys = map.keys();
	}

	function hasNext():Bool return keys.hasNext();

	function next():Dynamic {
		var key:Dynamic = keys.next();
		return {key: key, value: map.get(key)};
	}
}

typedef StringMap<V> = Map<String, V>;
typedef IntMap<V> = Map<Int, V>;
typedef ObjectMap<K, V> = Map<K, V>;
typedef EnumValueMap<K, V> = Map<K, V>;
typedef IMap<K, V> = Map<K, V>;

// Haxe 2's names.
typedef Hash<V> = Map<String, V>;
typedef IntHash<V> = Map<Int, V>;
