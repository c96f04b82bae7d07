package dev.katagami;

import java.util.List;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** Stands in for one native function of a Stencyl extension. */
public interface HostFunction {
  /**
   * Runs inside the game's call, most often on the render thread. So it must not wait for the main
   * thread, and of its player it may call only what never waits, such as {@link Player#callBack}.
   *
   * @param arguments values as {@link Player#getAttribute} gives them. A function or an object with
   *     methods arrives as a number, which is an id to call back.
   * @return a value as {@link Player#setAttribute} takes it. A map becomes an anonymous object.
   * @throws Exception which is thrown in the game's code, as text
   */
  @Nullable
  Object call(@NotNull List<?> arguments) throws Exception;
}
