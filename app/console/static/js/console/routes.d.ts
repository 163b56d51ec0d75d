// The types of each route's parameters, body and reply. A route under a project's own is written without that part.

import type { paths } from "api";

type InProject = "/v1/projects/{project}";
type Method = "get" | "post" | "put" | "patch" | "delete";
type Short<Path> = Path extends `${InProject}/${infer Rest}` ? `/${Rest}` : Path;
type Operation<M extends Method, R> = { [P in keyof paths]: Short<P> extends R ? paths[P][M] : never }[keyof paths];
type Json = { content: { "application/json": unknown } };
type JsonOf<Part> = Part extends Json ? Part["content"]["application/json"] : never;
type Given<Part> = [NonNullable<Part>] extends [never] ? unknown : Partial<NonNullable<Part>>;

export type Route<M extends Method> = Short<
  { [P in keyof paths]: paths[P][M] extends undefined ? never : P }[keyof paths]
>;
export type Parameters<M extends Method, R> =
  Operation<M, R> extends { parameters: { path?: infer Path; query?: infer Query } }
    ? Given<Path> & Given<Query>
    : never;
export type Body<M extends Method, R> = Operation<M, R> extends { requestBody?: infer Part } ? JsonOf<Part> : never;
export type Reply<M extends Method, R> =
  Operation<M, R> extends { responses: infer Replies } ? JsonOf<Replies[keyof Replies]> : never;
