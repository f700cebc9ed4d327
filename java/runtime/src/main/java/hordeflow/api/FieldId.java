package hordeflow.api;

/** Names a flow field within one dimension, until that is unloaded. */
public record FieldId(int value) {}
