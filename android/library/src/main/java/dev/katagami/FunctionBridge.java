package dev.katagami;

import java.util.Collections;

/** What the native library holds of a {@link HostFunction}. */
final class FunctionBridge {
  private final Player player;
  private final HostFunction function;

  FunctionBridge(Player player, HostFunction function) {
    this.player = player;
    this.function = function;
  }

  /** Gives a list that holds the result, or a text that says why there is none. */
  byte[] call(byte[] arguments) {
    player.isInFunction = true;
    try {
      return Values.write(Collections.singletonList(function.call(Values.readList(arguments))));
    } catch (Throwable failure) {
      // Not even an Error can pass through the native library's frames.
      return Values.write(failure.toString());
    } finally {
      player.isInFunction = false;
    }
  }
}
