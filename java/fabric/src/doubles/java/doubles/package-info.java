/**
 * Stand-ins for the game, on which the tests run the real jar.
 *
 * <p>A class in this source set with a game class's name replaces that signature; any other type is the signature
 * itself, whose methods throw. They know nothing of the mod: the real Mixin weaves it in. To extend one, add the
 * member as java/game-api declares it. Members that the signatures lack are the tests' handles on the state.
 */
package doubles;
