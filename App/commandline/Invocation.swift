import CorePresentation

/// What a command line asks for.
enum Invocation {
    /// Help or the version.
    case print(String)
    /// What a shell could complete the last of these words to.
    case complete([String])
    /// A feature's first screen, or the menu.
    case open(Module?, isPlain: Bool)
    case run(CommandCall)
}

/// A command, with what was typed for it.
struct CommandCall {
    let command: Command
    /// What is typed before the command's name.
    let place: String
    let arguments: [String]
    let wantsJSON: Bool
}
