package hordeflow.fabric.client;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.net.OptionRequest;
import hordeflow.fabric.net.OptionsReply;
import hordeflow.runtime.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.components.AbstractWidget;
import net.minecraft.client.gui.components.Button;
import net.minecraft.client.gui.components.EditBox;
import net.minecraft.client.gui.components.StringWidget;
import net.minecraft.client.gui.components.Tooltip;
import net.minecraft.client.gui.screens.Screen;
import net.minecraft.network.chat.Component;
import org.jspecify.annotations.Nullable;

/**
 * Shows the options, with one section on each page. The screen is built from the reply that it receives, so it shows
 * the options of the server's version of the mod. A button acts at once. Typed text is sent when any button is pressed.
 */
final class ConfigScreen extends Screen {
    // These sizes are in the game's scaled pixels. The game's smallest window is 320 by 240.
    private static final int PANEL_WIDTH = 312;
    private static final int WIDGET_HEIGHT = 20;
    private static final int ROW_HEIGHT = 22;
    private static final int HEADER_HEIGHT = 46;
    private static final int FOOTER_HEIGHT = 44;
    private static final int LABEL_WIDTH = 176;
    private static final int VALUE_WIDTH = 92;

    private static final int VALID_TEXT_COLOUR = 0xFFE0E0E0;
    private static final int INVALID_TEXT_COLOUR = 0xFFFF5555;

    private final @Nullable Screen parent;
    private final OptionSource source;
    private final Map<String, String> unsentText = new LinkedHashMap<>();
    private @Nullable List<Option> options;
    private List<String> messages = List.of();
    private int page;
    private int pendingReplies;
    private boolean refused;
    private boolean leaving;

    ConfigScreen(@Nullable Screen parent, OptionSource source) {
        super(Component.translatable(
                source instanceof RemoteOptions ? "hordeflow.config.server" : "hordeflow.config.local"));
        this.parent = parent;
        this.source = source;
    }

    boolean isRemote() {
        return source instanceof RemoteOptions;
    }

    void show(OptionsReply answer) {
        options = answer.options();
        // If several changes were sent together and one was refused, that refusal must stay in view.
        if (!refused) {
            messages = answer.reply().messages();
            refused = !answer.reply().applied();
        }
        pendingReplies = Math.max(0, pendingReplies - 1);
        if (equals(Minecraft.getInstance().gui.screen())) {
            refresh();
        }
    }

    private void refresh() {
        if (refused) {
            leaving = false;
        }
        if (leaving && pendingReplies == 0) {
            onClose();
        } else {
            rebuildWidgets();
        }
    }

    @Override
    protected void init() {
        HordeServer.runSafely(this::addWidgets);
    }

    private void addWidgets() {
        int left = (width - PANEL_WIDTH) / 2;
        label(left, 2, PANEL_WIDTH, title);
        if (options == null && pendingReplies == 0) {
            request(OptionRequest.Action.READ, "", "");
        }
        List<List<Option>> pages = pages();
        if (!pages.isEmpty()) {
            page = Math.floorMod(page, pages.size());
            addPage(pages.get(page), pages.size(), left);
        }
        addFooter(left, !pages.isEmpty());
    }

    private void addPage(List<Option> shown, int pageCount, int left) {
        int size = WIDGET_HEIGHT;
        button(left, ROW_HEIGHT, size, Component.literal("<"), () -> page--);
        button(left + ROW_HEIGHT, ROW_HEIGHT, size, Component.literal(">"), () -> page++);
        Component heading =
                Component.translatable("hordeflow.config.page", shown.getFirst().section(), page + 1, pageCount);
        label(left + 2 * ROW_HEIGHT + 4, ROW_HEIGHT, LABEL_WIDTH, heading);
        for (int row = 0; row < shown.size(); row++) {
            addRow(shown.get(row), left, HEADER_HEIGHT + row * ROW_HEIGHT);
        }
    }

    private void addFooter(int left, boolean editable) {
        if (!messages.isEmpty()) {
            label(left, height - FOOTER_HEIGHT, PANEL_WIDTH, Component.literal(messages.getFirst()))
                    .setTooltip(Tooltip.create(Component.literal(String.join("\n", messages))));
        }
        int y = height - WIDGET_HEIGHT - 4;
        int third = PANEL_WIDTH / 3;
        Button reload = button(
                left,
                y,
                third - 2,
                Component.translatable("hordeflow.config.reload"),
                () -> request(OptionRequest.Action.RELOAD, "", ""));
        reload.active = editable;
        // Every button sends the typed text, so this one needs no action of its own.
        Button apply = button(left + third, y, third - 2, Component.translatable("hordeflow.config.apply"), () -> {});
        apply.active = editable;
        button(left + 2 * third, y, third, Component.translatable("gui.done"), () -> leaving = true);
    }

    private List<List<Option>> pages() {
        int rows = Math.max(1, (height - HEADER_HEIGHT - FOOTER_HEIGHT) / ROW_HEIGHT);
        List<List<Option>> pages = new ArrayList<>();
        for (Option option : Objects.requireNonNullElse(options, List.<Option>of())) {
            boolean startsNewPage = pages.isEmpty()
                    || pages.getLast().size() == rows
                    || !pages.getLast().getFirst().section().equals(option.section());
            if (startsNewPage) {
                pages.add(new ArrayList<>());
            }
            pages.getLast().add(option);
        }
        return pages;
    }

    private void addRow(Option option, int left, int y) {
        Tooltip help = Tooltip.create(
                Component.translatable("hordeflow.config.help", option.help(), option.range(), option.defaultValue()));
        label(left, y, LABEL_WIDTH - 4, Component.literal(option.name())).setTooltip(help);
        int valueX = left + LABEL_WIDTH;
        AbstractWidget value =
                option.choices().isEmpty() ? textBox(option, valueX, y) : choiceButton(option, valueX, y);
        value.setTooltip(help);
        int resetOffset = LABEL_WIDTH + VALUE_WIDTH + 2;
        Button reset = button(
                left + resetOffset,
                y,
                PANEL_WIDTH - resetOffset,
                Component.translatable("hordeflow.config.reset"),
                () -> request(OptionRequest.Action.RESET, option.name(), ""));
        reset.active = !option.value().equals(option.defaultValue());
    }

    /** Adds a button that shows the option's value, and switches to the next choice when it is pressed. */
    private Button choiceButton(Option option, int x, int y) {
        List<String> choices = option.choices();
        String next = choices.get((choices.indexOf(option.value()) + 1) % choices.size());
        return button(
                x,
                y,
                VALUE_WIDTH,
                Component.literal(option.value()),
                () -> request(OptionRequest.Action.SET, option.name(), next));
    }

    private EditBox textBox(Option option, int x, int y) {
        EditBox box = new EditBox(font, x, y, VALUE_WIDTH, WIDGET_HEIGHT, Component.literal(option.name()));
        box.setMaxLength(OptionRequest.MAX_VALUE_CHARS);
        box.setValue(unsentText.getOrDefault(option.name(), option.value()));
        box.setResponder(text -> {
            box.setTextColor(looksValid(option, text) ? VALID_TEXT_COLOUR : INVALID_TEXT_COLOUR);
            if (text.equals(option.value())) {
                unsentText.remove(option.name());
            } else {
                unsentText.put(option.name(), text);
            }
        });
        // The box cuts a longer value short, and saving that would lose the rest of the list.
        box.active = option.value().length() <= OptionRequest.MAX_VALUE_CHARS;
        return addRenderableWidget(box);
    }

    /** Returns whether the text looks valid. This only chooses its colour: the engine decides what it accepts. */
    private static boolean looksValid(Option option, String text) {
        if (option.kind() == Option.Kind.LIST || option.kind() == Option.Kind.TEXT) {
            return true;
        }
        try {
            double number = Double.parseDouble(text);
            boolean inRange = number >= option.min() && number <= option.max();
            boolean needsWholeNumber = option.kind() == Option.Kind.WHOLE;
            return inRange && (!needsWholeNumber || number == Math.rint(number));
        } catch (NumberFormatException _) {
            return false;
        }
    }

    private StringWidget label(int x, int y, int width, Component text) {
        return addRenderableWidget(new StringWidget(x, y, width, WIDGET_HEIGHT, text, font).setMaxWidth(width));
    }

    private Button button(int x, int y, int width, Component text, Runnable action) {
        Button button = Button.builder(text, _ -> HordeServer.runSafely(() -> press(action)))
                .bounds(x, y, width, WIDGET_HEIGHT)
                .build();
        return addRenderableWidget(button);
    }

    private void press(Runnable action) {
        refused = false;
        sendTyped();
        action.run();
        refresh();
    }

    private void sendTyped() {
        unsentText.forEach((name, text) -> request(OptionRequest.Action.SET, name, text));
        unsentText.clear();
    }

    private void request(OptionRequest.Action action, String name, String value) {
        pendingReplies++;
        source.send(new OptionRequest(action, name, value), this);
    }

    /** Closing the screen with Escape saves what was typed, as the game's own option screens do. */
    @Override
    public void onClose() {
        sendTyped();
        Minecraft.getInstance().gui.setScreen(parent);
    }

    @Override
    public void removed() {
        source.close();
    }
}
