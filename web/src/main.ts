import "./app/stopIfTooOld";
import { mount } from "svelte";
import "./art/theme.css";
import "./app/base.css";
import App from "./app/App.svelte";
import { startDevice } from "./app/device.svelte";
import { startApp } from "./app/start.svelte";
import { socket } from "./api/socket.svelte";

startDevice();
mount(App, { target: document.getElementById("app")! });
startApp();
socket.start();
