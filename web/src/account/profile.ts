import { api, body } from "@/api/client";
import { useRead } from "@/api/queries";

export function useProfile() {
  return useRead(["me"], () => body(api.GET("/api/me")));
}
