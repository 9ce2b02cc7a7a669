package dev.doorbuster.common.staff;

/** What somebody, or an API key, is at a shop. Each role may do all that those before it may. */
public enum Role {
    CASHIER,
    MANAGER,
    OWNER;

    /** The one table from roles to permissions. */
    static Role leastWith(Permission permission) {
        return switch (permission) {
            case REDEEM -> CASHIER;
            case UNDO_ANY_REDEMPTION,
                    VIEW_ORDERS,
                    SHIP,
                    REFUND,
                    MANAGE_CATALOG,
                    MANAGE_STOCK,
                    MANAGE_SHOP,
                    VIEW_STAFF -> MANAGER;
            case MANAGE_STAFF, MANAGE_KEYS, MANAGE_WEBHOOKS, VIEW_STATEMENTS, VIEW_ACTIVITY -> OWNER;
        };
    }

    public boolean has(Permission permission) {
        return compareTo(leastWith(permission)) >= 0;
    }
}
