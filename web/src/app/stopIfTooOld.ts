/** Imported first, so that none of the game runs where public/old-browser.js has put its notice. */

if (!document.getElementById("app")) throw new Error("This browser is too old for the game.");
