// The parts of MQTT.js that Croupier uses. Its own types would bring in Node's.

export interface Client {
  connected: boolean;
  on(event: "connect" | "close", listener: () => void): void;
  // The code is a number if the broker itself has refused.
  on(event: "error", listener: (error: { code?: unknown }) => void): void;
  on(event: "message", listener: (topic: string, payload: Uint8Array) => void): void;
  subscribe(topic: string, done: (error: { code?: unknown } | null) => void): void;
  unsubscribe(topic: string): void;
  publish(topic: string, payload: Uint8Array): void;
  end(force: boolean): void;
}

export interface Mqtt {
  connect(url: string, options: object): Client;
}

declare const mqtt: Mqtt;
export default mqtt;
