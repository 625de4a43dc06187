// Builds and runs a program that the Code pane gave, against each language's own package.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";

const root = resolve("..");

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, LD_LIBRARY_PATH: program === "mono" ? `${root}/build` : undefined };
  const { stdout, stderr } = await promisify(execFile)(program, args, { cwd, env });
  return stdout + stderr;
}

const csharpIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".cs"))
    .map((name) => `${folder}/${name}`);

/** Each takes an empty folder and the program's text, and returns what the program printed. */
export const runners: Record<string, (folder: string, program: string) => Promise<string>> = {
  async "C++"(folder, program) {
    writeFileSync(`${folder}/flight.cpp`, program);
    const flags = ["-std=c++20", "-ffp-contract=off", "-Wall", "-Werror", `-I${root}/include`];
    await run(folder, "g++", ...flags, "flight.cpp", `${root}/build/libskua.a`, "-o", "flight");
    return run(folder, "./flight");
  },
  async "C#"(folder, program) {
    writeFileSync(`${folder}/Flight.cs`, program);
    const library = ["", "/Generated"].flatMap((part) => csharpIn(`${root}/bindings/csharp/Skua${part}`));
    await run(folder, "mcs", "-langversion:7.2", "-unsafe", "-out:flight.exe", "Flight.cs", ...library);
    return run(folder, "mono", "flight.exe");
  },
  JavaScript(folder, program) {
    writeFileSync(`${folder}/flight.mjs`, program);
    mkdirSync(`${folder}/node_modules`);
    symlinkSync(`${root}/bindings/javascript`, `${folder}/node_modules/skua`);
    return run(folder, "node", "flight.mjs");
  },
  GDScript(folder, program) {
    const project = `${root}/bindings/godot`;
    writeFileSync(`${folder}/flight.gd`, program);
    writeFileSync(`${folder}/project.godot`, "config_version=5\n");
    writeFileSync(
      `${folder}/flight.tscn`,
      '[gd_scene format=3]\n[ext_resource type="Script" path="res://flight.gd" id="1"]\n[node name="Flight" type="Node"]\nscript = ExtResource("1")\n',
    );
    symlinkSync(`${project}/addons`, `${folder}/addons`);
    mkdirSync(`${folder}/.godot`);
    copyFileSync(`${project}/.godot/extension_list.cfg`, `${folder}/.godot/extension_list.cfg`);
    return run(folder, process.env.GODOT ?? "godot", "--headless", "--no-header", "--quit", "flight.tscn");
  },
};
