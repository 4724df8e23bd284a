// The parts of MQTT.js that Croupier uses. Its own types would bring in Node's.

export interface Client {
  connected: boolean;
  on(event: "connect" | "close" | "error", listener: () => void): void;
  on(event: "message", listener: (topic: string, payload: Uint8Array) => void): void;
  subscribe(topic: string, done?: () => void): void;
  unsubscribe(topic: string): void;
  publish(topic: string, payload: Uint8Array): void;
  end(force: boolean): void;
}

export interface Mqtt {
  connect(url: string, options: object): Client;
}

declare const mqtt: Mqtt;
export default mqtt;
