package dev.doorbuster.shop.account;

/** A person, with the phone as it is shown. */
public record Account(long id, String phone, String nickname) {
    /** Tells people apart, since anybody can take any nickname. */
    public String phoneEnding() {
        return phone.substring(Math.max(0, phone.length() - 4));
    }

    /** A nickname may be a real name, and nobody chose it for the public. */
    public String maskedNickname() {
        return nickname.isEmpty() ? "**" : Character.toString(nickname.codePointAt(0)) + "**";
    }
}
