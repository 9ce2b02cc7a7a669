import { api, body } from "@/api/client";
import { Refusal } from "@/api/refusal";

/** Nobody, or one user. */
export async function usersWith(phone: string) {
  return (await body(api.GET("/api/users", { params: { query: { phone } } }))).items;
}

export async function userWith(phone: string) {
  const [user] = await usersWith(phone);
  if (!user) throw Refusal.own("NOT_FOUND");
  return user;
}
