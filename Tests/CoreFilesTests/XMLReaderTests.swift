import CoreDomain
import CoreFiles
import Testing

struct XMLReaderTests {
    @Test func readsNamesWithoutPrefixesAndTextWithoutEscapes() throws {
        let root = try reader(
            """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <n:a xmlns:n="urn:x">
            <n:b n:id="1"><c>Café &amp; <![CDATA[<bar>]]></c><d/></n:b>
            </n:a>
            """
        ).root()

        #expect(root.text(at: "b", "c") == "Café & <bar>")
        #expect(root["b"]?.attributes == ["id": "1"])
        #expect(root["b", "d"]?.line == 3)
    }

    @Test func keepsNoElementThatItHandsOver() throws {
        var texts: [String] = []

        let root = try reader("<a><b>1</b><c/><b>2</b></a>").root(handingOver: ["b"]) { element in
            texts.append(element.text)
        }

        #expect(texts == ["1", "2"])
        #expect(root.children.map(\.name) == ["c"])
    }

    @Test func refusesEntities() throws {
        let text = #"<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>"#

        let fault = try #require(throws: Fault.self) { try reader(text).root() }

        #expect(fault.cause.contains("DOCTYPE"))
    }

    @Test(arguments: ["", "<a><b>", "<a></b>", "<a/><a/>"])
    func refusesABrokenDocument(text: String) {
        #expect(throws: Fault.self) { try reader(text).root() }
    }

    private func reader(_ text: String) throws -> XMLReader {
        try XMLReader(Array(text.utf8), name: "a.xml")
    }
}
