/**
 * Stand-ins for the game, on which the tests run the real jar.
 *
 * <p>A class in this source set that has a game class's name replaces that signature. Every other game type is the
 * signature itself, whose methods throw. The stand-ins know nothing of the mod, since the real Mixin weaves it in. To
 * extend a stand-in, add the member as java/game-api declares it. Members that the signatures lack are there for the
 * tests to read and set the state.
 */
package doubles;
