import { mount } from "svelte";
import "./art/theme.css";
import "./base.css";
import App from "./App.svelte";
import { startApp } from "./app/start.svelte";
import { socket } from "./connection/socket.svelte";

mount(App, { target: document.getElementById("app")! });
startApp();
socket.start();
