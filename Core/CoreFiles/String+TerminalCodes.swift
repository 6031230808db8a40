extension String {
    /// The text without the codes that a terminal takes for colours, links and the like. A program
    /// that prints in colour leaves them in a file that its output was sent to.
    ///
    ///     "\u{1B}[32mBakery\u{1B}[0m".withoutTerminalCodes  // "Bakery"
    public var withoutTerminalCodes: String {
        guard utf8.contains(.escape) else { return self }

        let controlSequence = /\u{1B}\[[0-?]*[ -\/]*[@-~]/
        let systemCommand = /\u{1B}\][^\u{07}\u{1B}]*(?:\u{07}|\u{1B}\\)/
        let characterSet = /\u{1B}[()][0-9A-Z]/
        return replacing(controlSequence.matchingSemantics(.unicodeScalar), with: "")
            .replacing(systemCommand, with: "")
            .replacing(characterSet, with: "")
    }
}
