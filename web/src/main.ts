import './style.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { startBackend } from './backend';

void startBackend().then(() => mount(App, { target: document.body }));
