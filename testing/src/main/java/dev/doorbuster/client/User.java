package dev.doorbuster.client;

/** Someone who has logged in. The gateway allows each 100 requests a second. */
public final class User extends Client {
    private final String id;
    private final String phone;
    private final String token;
    private final String renewalToken;

    /** {@code client} already says who calls. The token is empty where no gateway stands in front. */
    public User(Client client, String id, String phone, String token) {
        this(client, id, phone, token, "");
    }

    User(Client client, String id, String phone, String token, String renewalToken) {
        super(client);
        this.id = id;
        this.phone = phone;
        this.token = token;
        this.renewalToken = renewalToken;
    }

    public String id() {
        return id;
    }

    public String phone() {
        return phone;
    }

    public String token() {
        return token;
    }

    /** Empty unless the user has logged in with a code. */
    public String renewalToken() {
        return renewalToken;
    }

    @Override
    public String toString() {
        return "user " + id;
    }
}
