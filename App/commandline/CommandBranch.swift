import CoreDomain
import CorePresentation

/// The commands of one feature, or the built-in ones.
struct CommandBranch {
    /// It is `nil` for the built-in commands.
    let module: Module?
    let commands: [Command]

    /// What is typed before a command's name.
    var place: String {
        guard let module else { return AppName.command }
        return "\(AppName.command) \(module.type.word)"
    }

    /// The commands whose names start with these words.
    func commands(under words: [String]) -> [Command] {
        commands.filter { $0.words.starts(with: words) }
    }

    func hasCommands(under words: [String]) -> Bool {
        !commands(under: words).isEmpty
    }
}
