import CorePresentation

/// Every word that can follow the app's name on the command line.
struct CommandTree {
    let container: AppContainer

    /// The built-in commands.
    var root: CommandBranch {
        CommandBranch(module: nil, commands: BuiltInCommands(container: container).all)
    }

    func branch(of module: Module) -> CommandBranch {
        CommandBranch(module: module, commands: module.makeFeature().allCommands)
    }

    /// If the first word names a feature, removes it and returns that feature's commands.
    /// Otherwise it returns the built-in ones.
    func takeBranch(from words: inout [String]) -> CommandBranch {
        let firstWord = words.first
        guard let module = container.modules.first(where: { $0.type.word == firstWord }) else {
            return root
        }
        words.removeFirst()
        return branch(of: module)
    }

    /// The words that could come next, on the way to a command.
    func nextWords(in branch: CommandBranch, after words: [String]) -> [String] {
        let isAtStart = branch.module == nil && words.isEmpty
        var nextWords = isAtStart ? container.modules.map { $0.type.word } : []

        for command in branch.commands(under: words) {
            if let word = command.words.dropFirst(words.count).first, !nextWords.contains(word) {
                nextWords.append(word)
            }
        }
        return nextWords
    }
}
