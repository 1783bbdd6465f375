import { api, atTable, call, persist } from "../../api/client";
import { sharedAddress } from "../online/share";

/** A table's short code, the page at which it is typed, and its invitation. It is asked for until it is not `wanted`. */
export async function fetchCode(id: string, screen_key: string, wanted: (tries: number) => boolean) {
  return persist(async (signal) => {
    const asked = api.POST("/api/tables/{id}/code", { ...atTable(id), body: { screen_key }, signal });
    const { code, invite } = await call(asked);
    const { host, pathname } = await sharedAddress("/join");
    return { code, invite, page: host + pathname };
  }, wanted);
}
