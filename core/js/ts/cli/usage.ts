// The errors in a command line, and their messages.

import { getLanguage } from "../errors.js";

const en = {
  formatUnknownCommand: (name: string, nearest: string) =>
    `There is no command “${name}”. The nearest is ${nearest}. See --help.`,
  formatUnknownOption: (name: string, nearest: string) =>
    `This command has no option “${name}”. The nearest is --${nearest}. See --help.`,
  formatMissingValue: (name: string) => `--${name} needs a value.`,
  formatUnexpectedValue: (name: string) => `--${name} takes no value.`,
  formatBadChoice: (name: string, choices: string, value: string) => `--${name} must be ${choices}, but is “${value}”.`,
  formatBadNumber: (name: string, value: string) => `--${name} needs a number, not “${value}”.`,
  formatMissingMode: (flags: string) => `Give one of ${flags}. See --help.`,
  formatRequiredMode: (name: string, flags: string) => `--${name} needs ${flags}.`,
  formatConflict: (name: string, flag: string) => `--${name} cannot be used with --${flag}.`,
  formatListCount: (maxCount: number): string =>
    maxCount === 0
      ? "This command takes no list."
      : maxCount === 1
        ? "Name one list: a file, - for standard input, or a bundled list such as en-words."
        : `Name from 1 to ${maxCount} lists, such as de ie.`,
  formatUnknownList: (name: string, nearest: string) =>
    `There is no file and no bundled list “${name}”. The nearest is ${nearest}. See bukva lists.`,
  formatReadFailure: (name: string, cause: string) => `Could not read “${name}”: ${cause}`,
  formatWriteFailure: (name: string, cause: string) => `Could not write “${name}”: ${cause}`,
  stdinInUse: "--play reads the moves from standard input, so the list must be a file or a bundled list.",
  noDailyWord: "--daily needs a list in English or Russian, such as en-words or ru-nouns.",
};

const ru: typeof en = {
  formatUnknownCommand: (name, nearest) => `Команды «${name}» нет. Ближайшая — ${nearest}. См. --help.`,
  formatUnknownOption: (name, nearest) =>
    `У этой команды нет параметра «${name}». Ближайший — --${nearest}. См. --help.`,
  formatMissingValue: (name) => `Параметру --${name} нужно значение.`,
  formatUnexpectedValue: (name) => `Параметр --${name} пишется без значения.`,
  formatBadChoice: (name, choices, value) => `Параметру --${name} нужно значение ${choices}, а не «${value}».`,
  formatBadNumber: (name, value) => `Параметру --${name} нужно число, а не «${value}».`,
  formatMissingMode: (flags) => `Укажите один из параметров: ${flags}. См. --help.`,
  formatRequiredMode: (name, flags) => `Параметр --${name} работает только с ${flags}.`,
  formatConflict: (name, flag) => `Параметр --${name} не сочетается с --${flag}.`,
  formatListCount: (maxCount) =>
    maxCount === 0
      ? "Этой команде список не нужен."
      : maxCount === 1
        ? "Укажите один список: файл, - для стандартного ввода или встроенный список, например ru-nouns."
        : `Укажите от 1 до ${maxCount} списков, например de ie.`,
  formatUnknownList: (name, nearest) =>
    `Нет ни файла, ни встроенного списка «${name}». Ближайший — ${nearest}. См. bukva lists.`,
  formatReadFailure: (name, cause) => `Не удалось прочитать «${name}»: ${cause}`,
  formatWriteFailure: (name, cause) => `Не удалось записать «${name}»: ${cause}`,
  stdinInUse: "С --play ходы читаются со стандартного ввода, поэтому список должен быть файлом или встроенным.",
  noDailyWord: "Для --daily нужен список на русском или английском, например ru-nouns или en-words.",
};

/** A mistake in the command line, or a file that cannot be opened. */
export class UsageError extends Error {
  constructor(selectMessage: (messages: typeof en) => string) {
    super(selectMessage({ en, ru }[getLanguage()]));
  }
}
