package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.terraformersmc.modmenu.api.ModMenuApi;
import doubles.Mod;
import hordeflow.fabric.net.OptionRequest;
import hordeflow.runtime.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.components.AbstractWidget;
import net.minecraft.client.gui.components.Button;
import net.minecraft.client.gui.components.EditBox;
import net.minecraft.server.level.ServerPlayer;
import org.junit.jupiter.api.Test;

/** Tests the config screen, from the client's widgets to the server's file. */
final class ConfigScreenTest extends ServerTest {
    private ServerPlayer connect(boolean operator) {
        ServerPlayer player = player(0, 0);
        player.operator = operator;
        ClientPlayNetworking.player = player;
        return player;
    }

    private void openFromModMenu() {
        Minecraft.getInstance()
                .gui
                .setScreen(Mod.entryPoint("modmenu", ModMenuApi.class)
                        .getModConfigScreenFactory()
                        .create(null));
        settle();
    }

    private static List<AbstractWidget> widgets() {
        return Minecraft.getInstance().gui.screen().widgets;
    }

    private static List<String> texts() {
        return widgets().stream().map(widget -> widget.text).toList();
    }

    private void press(String text) {
        ((Button) widgets().get(texts().indexOf(text))).press();
        settle();
    }

    /** Turns to an option's page, and returns its control. */
    private AbstractWidget control(String option) {
        for (int page = 0; page < 100 && !texts().contains(option); page++) {
            press(">");
        }
        return widgets().get(texts().indexOf(option) + 1);
    }

    @Test
    void anOperatorsChangesApplyLiveAndReachTheFile() throws IOException {
        run(connect(true).createCommandSourceStack(), "horde config");
        ((Button) control("flowMode")).press();
        settle();
        assertEquals("plane", control("flowMode").text);
        ((EditBox) control("navSpeed")).setValue("1.25");
        ((EditBox) control("hordeNightOnset")).setValue("Here They Come");
        press("Done");
        assertNull(Minecraft.getInstance().gui.screen());
        assertEquals("Here They Come", option("hordeNightOnset"));
        assertEquals("1.25", option("navSpeed"));
        assertMentions("\"plane\"", Files.readString(configFile()));
    }

    @Test
    void aBadValueKeepsTheScreenOpenAndShowsTheRange() {
        connect(true);
        openFromModMenu();
        ((EditBox) control("navSpeed")).setValue("fast");
        press("Done");
        assertMentions("from 0.1 to 2", texts());
        assertEquals("1.0", option("navSpeed"));
    }

    @Test
    void aGuestSeesAndChangesNothing() {
        connect(false);
        openFromModMenu();
        assertMentions("Only operators", texts());
        assertFalse(texts().contains(">"));
        ClientPlayNetworking.send(new OptionRequest(OptionRequest.Action.SET, "navSpeed", "2"));
        settle();
        assertEquals("1.0", option("navSpeed"));
    }

    @Test
    void theConfigNodeOpensTheScreenToAGuest() {
        connect(false).permissions.put("hordeflow:command.config", true);
        openFromModMenu();
        ((EditBox) control("navSpeed")).setValue("2");
        press("Apply");
        assertEquals("2.0", option("navSpeed"));
    }

    @Test
    void anOpenScreenChangesNothingAfterDeop() {
        ServerPlayer player = connect(true);
        openFromModMenu();
        ((EditBox) control("navSpeed")).setValue("2");
        player.operator = false;
        press("Apply");
        assertEquals("1.0", option("navSpeed"));
    }

    @Test
    void everyOptionIsOnAPageThatFitsTheSmallestWindow() {
        connect(true);
        openFromModMenu();
        for (Option option :
                HordeServer.running().orElseThrow().runtime().config().options()) {
            AbstractWidget control = control(option.name());
            assertEquals(option.value(), control.text);
            assertMentions(option.help(), control.tooltip.text());
            for (AbstractWidget widget : widgets()) {
                assertTrue(widget.area.minX >= 0
                        && widget.area.maxX <= 320
                        && widget.area.minY >= 0
                        && widget.area.maxY <= 240);
                assertEquals(
                        1,
                        widgets().stream()
                                .filter(other -> other.area.intersects(widget.area))
                                .count(),
                        widget.text);
            }
        }
    }

    @Test
    void fromTheTitleScreenItEditsThisComputersFile() {
        stop();
        openFromModMenu();
        ((EditBox) control("navSpeed")).setValue("0.5");
        Minecraft.getInstance().gui.screen().onClose();
        start();
        assertEquals("0.5", option("navSpeed"));
    }
}
