#!/usr/bin/env node
import { Command } from 'commander';
import { issueHostLink, listClasses } from './commands/classes.ts';
import { serve } from './commands/serve.ts';
import { settingOptions, settingsFrom, type Flags, type Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';
import { VERSION } from './version.ts';

// An empty variable means "not set". An empty HOST would otherwise listen on every interface.
for (const [name, value] of Object.entries(process.env))
  if (value === '') Reflect.deleteProperty(process.env, name);

const program = new Command('tiny-robots')
  .description('Serves Tiny Robot Tournament: the game server and its web app.')
  .version(VERSION)
  .addHelpText(
    'after',
    '\nSet CLASS_PASSWORD in the environment to ask for a password before a class is made.',
  )
  .configureHelp({ showGlobalOptions: true });
for (const option of settingOptions()) program.addOption(option);
const settings = (): Settings => settingsFrom(program.opts<Flags>());

program.action(() => serve(settings(), program.opts<Flags>().logLevel));
program
  .command('classes')
  .description('list the classes in the data folder')
  .action(() => listClasses(settings()));
program
  .command('host-link')
  .argument('<code>', "the class's code, as `classes` lists it")
  .description("issue a new teacher's link for a class")
  .action((code: string) => issueHostLink(settings(), code));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
