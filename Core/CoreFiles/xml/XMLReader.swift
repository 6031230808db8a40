import CoreDomain

/// Reads an XML document into `MarkupElement`s.
///
///     let sheet = try XMLReader(bytes, name: "Book.xlsx").root(handingOver: ["row"]) { row in
///         print(row.all("c").count)
///     }
///
/// A document with a `DOCTYPE` is refused, so no entity is expanded and no other file is opened.
public struct XMLReader {
    /// libxml2's numbers for the kinds of node that matter here.
    private enum NodeType: CInt {
        case elementStart = 1
        case text = 3
        case characterData = 4
        case documentType = 10
        case whiteSpace = 14
        case elementEnd = 15
    }

    /// libxml2's `XML_PARSE_…` options.
    private enum Option {
        static let printsNoErrors: CInt = 1 << 5
        static let printsNoWarnings: CInt = 1 << 6
        static let usesNoNetwork: CInt = 1 << 11
        static let ignoresDeclaredEncoding: CInt = 1 << 21

        static let all = printsNoErrors | printsNoWarnings | usesNoNetwork | ignoresDeclaredEncoding
    }

    /// This many elements take about 300 MB. Those that were handed over do not count.
    private static let mostElementsHeld = 2_000_000
    /// A node has room for no higher line number. Past it, the parser's own line is near enough.
    private static let highestLineOfNode = 65_535

    private let bytes: [UInt8]
    private let name: String
    private let library: LibXML

    /// Takes UTF-8, as a `TextStream` gives it. `name` is what to call the file in a message.
    public init(_ bytes: [UInt8], name: String) throws(Fault) {
        guard let library = LibXML.shared else {
            throw Fault(
                "\(name) holds XML, and the system's libxml2 is not installed.",
                remedy: "Install it (Debian: apt-get install libxml2), or get the file as CSV."
            )
        }
        self.bytes = bytes
        self.name = name
        self.library = library
    }

    /// The whole document. Elements with one of `names` are passed to `body` as each ends, and
    /// are left out of their parents, so that a long document takes little memory.
    @discardableResult
    public func root(
        handingOver names: Set<String> = [],
        to body: (MarkupElement) throws -> Void = { _ in }
    ) throws -> MarkupElement {
        try bytes.drop(while: \.isBlank).withUnsafeBytes { buffer in
            let count = CInt(clamping: buffer.count)
            guard let reader = library.open(buffer.baseAddress, count, nil, "UTF-8", Option.all)
            else { throw malformed(near: 1) }
            defer { library.close(reader) }

            var tree = GrowingTree(handedOverNames: names)
            while try advance(reader) {
                try add(nodeAt: reader, to: &tree, handingOverTo: body)
            }
            guard let root = tree.root else { throw malformed(near: 1) }
            return root
        }
    }

    /// Returns whether there was another node.
    private func advance(_ reader: LibXML.Reader) throws -> Bool {
        let status = library.advance(reader)
        guard status >= 0 else { throw malformed(near: Int(library.parserLine(reader))) }
        return status > 0
    }

    private func add(
        nodeAt reader: LibXML.Reader,
        to tree: inout GrowingTree,
        handingOverTo body: (MarkupElement) throws -> Void
    ) throws {
        switch NodeType(rawValue: library.nodeType(reader)) {
        case .elementStart:
            guard tree.heldCount < Self.mostElementsHeld else { throw tooManyElements }
            let isEmpty = library.isEmptyElement(reader) == 1
            tree.open(element(at: reader))
            if isEmpty {
                try tree.close(handingOverTo: body)
            }
        case .elementEnd:
            try tree.close(handingOverTo: body)
        case .text, .characterData, .whiteSpace:
            tree.add(text: string(library.value(reader)))
        case .documentType:
            throw Fault(
                "\(name) has a DOCTYPE, which is not read because it can refer to other files.",
                remedy: "Check that it is the file you meant, or remove that line."
            )
        case nil:
            break
        }
    }

    private func element(at reader: LibXML.Reader) -> MarkupElement {
        let name = string(library.localName(reader))
        var line = Int(library.lineOfNode(library.currentNode(reader)))
        if line >= Self.highestLineOfNode {
            line = Int(library.parserLine(reader))
        }

        var attributes: [String: String] = [:]
        while library.moveToNextAttribute(reader) == 1 {
            attributes[string(library.localName(reader))] = string(library.value(reader))
        }
        return MarkupElement(name: name, line: line, attributes: attributes)
    }

    private func string(_ text: LibXML.Text?) -> String {
        text.map { String(cString: $0) } ?? ""
    }

    private func malformed(near line: Int) -> Fault {
        Fault(
            "\(name) is damaged or cut short: its XML breaks off near line \(line).",
            remedy: "Download it again."
        )
    }

    private var tooManyElements: Fault {
        Fault(
            "\(name) has more than the limit of \(Self.mostElementsHeld) XML elements.",
            remedy: "Split it into smaller files."
        )
    }
}

/// The elements that have been read so far.
private struct GrowingTree {
    private struct OpenElement {
        var element: MarkupElement
        let heldCountBefore: Int
    }

    private(set) var root: MarkupElement?
    private(set) var heldCount = 0

    private let handedOverNames: Set<String>
    /// The outermost comes first.
    private var openElements: [OpenElement] = []

    init(handedOverNames: Set<String>) {
        self.handedOverNames = handedOverNames
    }

    mutating func open(_ element: MarkupElement) {
        openElements.append(OpenElement(element: element, heldCountBefore: heldCount))
        heldCount += 1
    }

    mutating func add(text: String) {
        guard let innermost = openElements.indices.last else { return }
        openElements[innermost].element.text += text
    }

    mutating func close(handingOverTo body: (MarkupElement) throws -> Void) throws {
        guard let closed = openElements.popLast() else { return }
        guard let parent = openElements.indices.last else {
            root = closed.element
            return
        }

        if handedOverNames.contains(closed.element.name) {
            try Task.checkCancellation()
            try body(closed.element)
            heldCount = closed.heldCountBefore
        } else {
            openElements[parent].element.children.append(closed.element)
        }
    }
}
