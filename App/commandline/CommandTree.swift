import CorePresentation

/// Every word that can follow `satchel`.
struct CommandTree {
    /// The built-in commands, or one feature's.
    struct Branch {
        let module: Module?
        let commands: [Command]

        /// What is typed before a command's name.
        var place: String { module.map { "satchel \($0.type.word)" } ?? "satchel" }

        /// The commands whose names start with these words.
        func commands(under words: [String]) -> [Command] {
            commands.filter { $0.words.starts(with: words) }
        }
    }

    let container: AppContainer

    var root: Branch { Branch(module: nil, commands: BuiltInCommands(container: container).all) }

    func branch(of module: Module) -> Branch {
        Branch(module: module, commands: module.makeFeature().commands)
    }

    /// The branch that the first word leads to, and the words that are left.
    func follow(_ words: [String]) -> (branch: Branch, rest: [String]) {
        guard let module = container.modules.first(where: { $0.type.word == words.first }) else {
            return (root, words)
        }
        return (branch(of: module), Array(words.dropFirst()))
    }

    /// The words that could come next, on the way to a command.
    func nextWords(in branch: Branch, after words: [String]) -> [String] {
        let features =
            branch.module == nil && words.isEmpty ? container.modules.map { $0.type.word } : []
        var seen: Set<String> = []
        return features
            + branch.commands(under: words).compactMap { $0.words.dropFirst(words.count).first }
            .filter {
                seen.insert($0).inserted
            }
    }
}
