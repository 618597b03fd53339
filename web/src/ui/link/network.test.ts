import { expect, test } from "vitest";
import { isAtHome } from "./network";

test.each([
  ["192.168.1.20:8000", true],
  ["10.0.0.7", true],
  ["172.31.4.4", true],
  ["den.local", true],
  ["172.32.4.4", false],
  ["10.example.org", false],
  ["cribbage.example.org", false],
])("%s is on a home network: %s", (host, atHome) => {
  expect(isAtHome(`http://${host}/?invite=1`)).toBe(atHome);
});
