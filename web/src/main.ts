import { mount } from "svelte";
import App from "./App.svelte";
import "./art/theme.css";

mount(App, { target: document.getElementById("app")! });
