package hordeflow.api;

/** Identifies a flow field within one dimension, until that dimension is unloaded. */
public record FieldId(int value) {}
