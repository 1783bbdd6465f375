import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A relay on loopback between a browser and the server, which a test can cut. */
export class Cable {
  private readonly sockets = new Set<Socket>();
  private state: "whole" | "cut" | "deaf" = "whole";
  private readonly relay;

  constructor(serverPort: number) {
    this.relay = createServer((browser) => {
      if (this.state === "cut") return browser.destroy();
      const server = connect(serverPort, "127.0.0.1");
      browser.pipe(server);
      server.on("data", (bytes) => this.state === "whole" && browser.write(bytes));
      for (const [end, other] of [
        [browser, server],
        [server, browser],
      ] as const) {
        this.sockets.add(end);
        end.on("error", () => other.destroy());
        end.on("close", () => {
          this.sockets.delete(end);
          other.destroy();
        });
      }
    });
  }

  /** Starts relaying, and returns the address to browse. */
  async plugIn(): Promise<string> {
    await once(this.relay.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.relay.address() as AddressInfo).port}`;
  }

  cut() {
    this.become("cut");
  }

  /** Lets requests through and loses every answer, with no sign of trouble. */
  loseAnswers() {
    this.state = "deaf";
  }

  restore() {
    this.become("whole");
  }

  unplug() {
    this.cut();
    this.relay.close();
  }

  private become(state: Cable["state"]) {
    this.state = state;
    for (const socket of this.sockets) socket.destroy();
  }
}
