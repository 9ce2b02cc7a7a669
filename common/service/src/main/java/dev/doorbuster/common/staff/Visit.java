package dev.doorbuster.common.staff;

/** A caller, in the hand-over's form, at a shop: the question that a {@link Standing} answers. */
public record Visit(String caller, long shopId) {}
