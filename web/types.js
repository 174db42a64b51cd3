// Turns the protocol's JSON Schema into TypeScript:
// python -m rumpus.server.schema | node web/types.js > web/src/protocol.ts
import { readFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

const schema = JSON.parse(readFileSync(0, 'utf8'), (_, part) =>
  part?.type === 'object' && !part.properties && !part.additionalProperties
    ? { tsType: '{ [key: string]: unknown }' }
    : part,
);

const types = await compile(schema, 'Protocol', {
  additionalProperties: false,
  bannerComment: '// Made by types.js from src/rumpus/table/messages.py. Do not edit.',
  format: false,
});

const style = await resolveConfig(import.meta.filename);
process.stdout.write(await format(types, { ...style, plugins: [], parser: 'typescript' }));
