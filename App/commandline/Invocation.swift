import CorePresentation

/// What a command line asks for.
enum Invocation {
    /// Help, the version or completions.
    case print(String)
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
