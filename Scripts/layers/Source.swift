import Foundation
import SwiftParser
import SwiftSyntax

/// What one Swift file imports, declares and names. Comments and the text of strings are left out by the parser.
struct Source {
    struct Name {
        let text: String
        let line: Int
    }

    struct Declaration {
        let name: Name
        let isProtocol: Bool
        let isExported: Bool
    }

    let path: String
    var imports: [Name] = []
    /// The types at the top of the file.
    var declarations: [Declaration] = []
    /// The names of all its types, nested ones too.
    var declaredNames: Set<String> = []
    /// The protocols that its types adopt.
    var adopted: Set<String> = []
    /// Each identifier that is no member of something else, unless that is one of `modules`.
    var mentions: [Name] = []

    /// Every Swift file below a folder.
    static func all(in folder: String, modules: Set<String>) throws -> [Source] {
        try FileManager.default.subpathsOfDirectory(atPath: folder).filter {
            $0.hasSuffix(".swift")
        }.sorted()
            .map { try Source(path: "\(folder)/\($0)", modules: modules) }
    }

    init(path: String, modules: Set<String>) throws {
        self.path = path
        let tree = Parser.parse(source: try String(contentsOfFile: path, encoding: .utf8))
        let lines = SourceLocationConverter(fileName: path, tree: tree)
        var (last, beforeLast) = ("", "")
        for token in tree.tokens(viewMode: .sourceAccurate) {
            defer { (last, beforeLast) = (token.text, last) }
            guard case .identifier = token.tokenKind, let parent = token.parent else { continue }
            let name = Name(
                text: token.text.filter { $0 != "`" },
                line: token.startLocation(converter: lines).line
            )
            if parent.is(ImportPathComponentSyntax.self) {
                if last != "." { imports.append(name) }
            } else if ["struct", "class", "enum", "actor", "protocol", "typealias"].contains(last) {
                declare(name, in: parent)
            } else if last != "." || modules.contains(beforeLast) {
                mentions.append(name)
                if parent.parent?.is(InheritedTypeSyntax.self) == true { adopted.insert(name.text) }
            }
        }
    }

    private mutating func declare(_ name: Name, in node: Syntax) {
        declaredNames.insert(name.text)
        let ancestors = sequence(first: node, next: \.parent)
        guard
            !ancestors.contains(where: {
                $0.is(MemberBlockSyntax.self) || $0.is(CodeBlockSyntax.self)
            })
        else {
            return
        }
        let modifiers =
            node.asProtocol((any WithModifiersSyntax).self)?.modifiers.map(\.name.text) ?? []
        guard Set(modifiers).isDisjoint(with: ["private", "fileprivate"]) else { return }
        declarations.append(
            Declaration(
                name: name,
                isProtocol: node.is(ProtocolDeclSyntax.self),
                isExported: !Set(modifiers).isDisjoint(with: ["public", "open", "package"])
            )
        )
    }
}
