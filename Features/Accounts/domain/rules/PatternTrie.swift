/// Finds which of many patterns a text contains, in any letter case. The time depends on the text
/// and hardly on the number of patterns. It compares bytes, because an import asks for every row.
///
///     let trie = PatternTrie(["uber eats", "uber", "lyft"])
///     trie.firstPattern(in: "UBER TRIP")  // 1
struct PatternTrie: Equatable, Sendable {
    /// One byte of one or more patterns. Nodes name each other by their places in `nodes`.
    private struct Node: Equatable {
        let byte: UInt8
        var firstChild: Int?
        var nextSibling: Int?
        /// The first pattern that ends here.
        var pattern: Int?
    }

    private var nodes: [Node] = []
    /// The node for each byte that starts a pattern.
    private var roots = [Int?](repeating: nil, count: Int(UInt8.max) + 1)

    init(_ patterns: [String]) {
        for (place, pattern) in patterns.enumerated() {
            insert(Self.lowercaseBytes(of: pattern), as: place)
        }
    }

    /// The lowest place among the patterns that the text contains.
    func firstPattern(in text: String) -> Int? {
        guard !nodes.isEmpty else { return nil }
        let bytes = Self.lowercaseBytes(of: text)

        var first: Int?
        for start in bytes.indices {
            var node = roots[Int(bytes[start])]
            var position = start
            while let reached = node {
                if let pattern = nodes[reached].pattern {
                    first = min(pattern, first ?? pattern)
                }
                position += 1
                node = position < bytes.count ? child(of: reached, for: bytes[position]) : nil
            }
        }
        return first
    }

    private func child(of parent: Int, for byte: UInt8) -> Int? {
        var child = nodes[parent].firstChild
        while let candidate = child, nodes[candidate].byte != byte {
            child = nodes[candidate].nextSibling
        }
        return child
    }

    private mutating func insert(_ bytes: [UInt8], as pattern: Int) {
        guard let firstByte = bytes.first else { return }

        var node = roots[Int(firstByte)] ?? append(Node(byte: firstByte))
        roots[Int(firstByte)] = node
        for byte in bytes.dropFirst() {
            node = child(of: node, for: byte) ?? addChild(to: node, for: byte)
        }
        nodes[node].pattern = nodes[node].pattern ?? pattern
    }

    private mutating func addChild(to parent: Int, for byte: UInt8) -> Int {
        let child = append(Node(byte: byte, nextSibling: nodes[parent].firstChild))
        nodes[parent].firstChild = child
        return child
    }

    private mutating func append(_ node: Node) -> Int {
        nodes.append(node)
        return nodes.count - 1
    }

    /// Most payees are ASCII, which can be lowercased in place without Unicode's tables.
    private static func lowercaseBytes(of text: String) -> [UInt8] {
        let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
        let distanceToLowercase = UInt8(ascii: "a") - UInt8(ascii: "A")

        var bytes = Array(text.utf8)
        for index in bytes.indices {
            guard Unicode.ASCII.isASCII(bytes[index]) else { return Array(text.lowercased().utf8) }
            if capitals.contains(bytes[index]) {
                bytes[index] += distanceToLowercase
            }
        }
        return bytes
    }
}
