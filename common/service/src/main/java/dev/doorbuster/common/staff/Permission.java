package dev.doorbuster.common.staff;

/** What a call may ask for at a shop. {@link Role} says who has which. */
public enum Permission {
    /** Check and redeem codes, and undo one's own redemption soon after. */
    REDEEM,
    UNDO_ANY_REDEMPTION,
    /** Orders with their receivers and history, totals, exports and a sale's audit. */
    VIEW_ORDERS,
    SHIP,
    REFUND,
    /** Vouchers, sales and products, the delisted ones too. */
    MANAGE_CATALOG,
    MANAGE_STOCK,
    /** The shop's details, and whether it is open. */
    MANAGE_SHOP,
    VIEW_STAFF,
    MANAGE_STAFF,
    MANAGE_KEYS,
    MANAGE_WEBHOOKS,
    VIEW_STATEMENTS,
    VIEW_ACTIVITY;

    /** A key that could hire or make keys would leave a way in behind when it is revoked. */
    boolean isOpenToKeys() {
        return this != MANAGE_STAFF && this != MANAGE_KEYS;
    }
}
