import Foundation
import SwiftParser
import SwiftSyntax

/// One Swift file as the toolchain's parser sees it, so a name in a comment or string is no name.
///
///     let file = try SourceFile(path: "Features/Stopwatch/StopwatchFlow.swift")
///     file.imports.map(\.text)  // ["CoreFeature", "CorePresentation"]
struct SourceFile {
    /// An identifier, and where it stands.
    struct Name {
        let text: String
        let place: Place
    }

    /// A type at the top of the file that other files can see.
    struct Declaration {
        let name: Name
        let isProtocol: Bool
        let isPublic: Bool
    }

    /// One entry of an inheritance clause, such as `struct LapsReducer: Reducer`.
    struct Conformance {
        let type: Name
        let adopted: String
    }

    private static let typeKeywords = ["struct", "class", "enum", "actor", "protocol", "typealias"]

    let path: String
    private(set) var imports: [Name] = []
    private(set) var declarations: [Declaration] = []
    /// The names of all its types, including nested types and generic parameters.
    private(set) var declaredNames: Set<String> = []
    private(set) var conformances: [Conformance] = []
    /// Each identifier that stands alone, or after the name of a module.
    private(set) var mentions: [Name] = []
    /// Each other identifier that follows a dot.
    private(set) var members: [Name] = []

    private let tree: SourceFileSyntax
    private let locations: SourceLocationConverter

    /// Every Swift file below a folder, in order of path.
    static func all(in folder: String, modules: Set<String> = []) throws -> [SourceFile] {
        let paths = try FileManager.default.subpathsOfDirectory(atPath: folder)
        let swiftPaths = paths.filter { $0.hasSuffix(".swift") }.sorted()
        return try swiftPaths.map { try SourceFile(path: "\(folder)/\($0)", modules: modules) }
    }

    /// `modules` are the names that may qualify a type, as in `Stopwatch.Reading`.
    init(path: String, modules: Set<String> = []) throws {
        self.path = path
        tree = Parser.parse(source: try String(contentsOfFile: path, encoding: .utf8))
        locations = SourceLocationConverter(fileName: path, tree: tree)

        for token in tree.tokens(viewMode: .sourceAccurate) {
            guard case .identifier = token.tokenKind else { continue }
            record(token, modules: modules)
        }
    }

    var layer: Layer { Layer(path: path) }

    func place(of node: some SyntaxProtocol) -> Place {
        Place(path: path, line: node.startLocation(converter: locations).line)
    }

    /// Every piece of syntax of one kind, such as all string literals.
    func all<Node: SyntaxProtocol>(_ kind: Node.Type) -> [Node] {
        tree.descendants.compactMap { $0.as(kind) }
    }

    func hasMention(of name: String) -> Bool {
        mentions.contains { $0.text == name }
    }

    private mutating func record(_ token: TokenSyntax, modules: Set<String>) {
        guard let parent = token.parent else { return }
        let name = Name(text: token.text.filter { $0 != "`" }, place: place(of: token))
        let previous = token.previousToken(viewMode: .sourceAccurate)
        let followsDot = previous?.text == "."
        let qualifier = previous?.previousToken(viewMode: .sourceAccurate)?.text ?? ""

        if parent.is(ImportPathComponentSyntax.self) {
            if !followsDot {
                imports.append(name)
            }
        } else if Self.typeKeywords.contains(previous?.text ?? "") {
            recordDeclaration(of: name, by: parent)
        } else if parent.is(GenericParameterSyntax.self) {
            declaredNames.insert(name.text)
        } else if followsDot && !modules.contains(qualifier) {
            members.append(name)
        } else {
            mentions.append(name)
            recordConformance(to: name, ifInheritedBy: parent)
        }
    }

    private mutating func recordDeclaration(of name: Name, by node: Syntax) {
        declaredNames.insert(name.text)

        let isNested = node.ancestors.contains { ancestor in
            ancestor.is(MemberBlockSyntax.self) || ancestor.is(CodeBlockSyntax.self)
        }
        let modifierList = node.asProtocol((any WithModifiersSyntax).self)?.modifiers
        let modifiers = Set(modifierList?.map(\.name.text) ?? [])
        guard !isNested, modifiers.isDisjoint(with: ["private", "fileprivate"]) else { return }

        let declaration = Declaration(
            name: name,
            isProtocol: node.is(ProtocolDeclSyntax.self),
            isPublic: !modifiers.isDisjoint(with: ["public", "open", "package"])
        )
        declarations.append(declaration)
    }

    /// `typealias Books = Accounts & Budgets` counts too, since adopting it adopts both.
    private mutating func recordConformance(to adopted: Name, ifInheritedBy type: Syntax) {
        let isInherited = type.parent?.is(InheritedTypeSyntax.self) == true
        let isComposed = type.parent?.is(CompositionTypeElementSyntax.self) == true
        guard isInherited || isComposed,
            let owner = type.ancestors.first(where: { $0.is(DeclSyntax.self) })
        else { return }

        let declaredName = owner.asProtocol((any NamedDeclSyntax).self)?.name.text
        let extendedName = owner.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        guard let ownerName = declaredName ?? extendedName else { return }

        let adopter = Name(text: ownerName, place: adopted.place)
        conformances.append(Conformance(type: adopter, adopted: adopted.text))
    }
}
