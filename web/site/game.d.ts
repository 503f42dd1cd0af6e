// `web/build` writes game.js. This is the part of it that main.js uses.

export default function start(options: { module_or_path: Response }): Promise<unknown>;
