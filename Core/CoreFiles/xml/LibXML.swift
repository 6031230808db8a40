import Foundation

/// The functions of libxml2's `xmlTextReader`, loaded when the first XML file is read.
///
/// Foundation's `XMLParser` is made of the same library. Linking it would load libxml2 and ICU at
/// every start, and would keep the app from starting where they are missing.
struct LibXML: Sendable {
    typealias Reader = OpaquePointer
    typealias Text = UnsafePointer<CChar>
    typealias NumberFunction = @convention(c) @Sendable (Reader) -> CInt
    typealias TextFunction = @convention(c) @Sendable (Reader) -> Text?
    typealias OpenFunction =
        @convention(c) @Sendable (
            _ bytes: UnsafeRawPointer?, _ count: CInt, _ address: Text?, _ encoding: Text?,
            _ options: CInt
        ) -> Reader?

    private struct MissingFunction: Error {}

    /// It is `nil` where the library is not installed.
    static let shared = load()

    private static let fileNames = ["libxml2.so.2", "libxml2.so.16", "libxml2.2.dylib"]

    let open: OpenFunction
    let close: @convention(c) @Sendable (Reader) -> Void
    let advance: NumberFunction
    let nodeType: NumberFunction
    let isEmptyElement: NumberFunction
    let moveToNextAttribute: NumberFunction
    let parserLine: NumberFunction
    let localName: TextFunction
    let value: TextFunction
    let currentNode: @convention(c) @Sendable (Reader) -> OpaquePointer?
    let lineOfNode: @convention(c) @Sendable (OpaquePointer?) -> CLong

    private init(_ library: UnsafeMutableRawPointer) throws {
        func function<Function>(_ name: String) throws -> Function {
            guard let address = dlsym(library, name) else { throw MissingFunction() }
            return unsafeBitCast(address, to: Function.self)
        }

        open = try function("xmlReaderForMemory")
        close = try function("xmlFreeTextReader")
        advance = try function("xmlTextReaderRead")
        nodeType = try function("xmlTextReaderNodeType")
        isEmptyElement = try function("xmlTextReaderIsEmptyElement")
        moveToNextAttribute = try function("xmlTextReaderMoveToNextAttribute")
        parserLine = try function("xmlTextReaderGetParserLineNumber")
        localName = try function("xmlTextReaderConstLocalName")
        value = try function("xmlTextReaderConstValue")
        currentNode = try function("xmlTextReaderCurrentNode")
        lineOfNode = try function("xmlGetLineNo")

        // It must be called once before several threads use the library.
        let initialize: @convention(c) () -> Void = try function("xmlInitParser")
        initialize()
    }

    private static func load() -> LibXML? {
        for name in fileNames {
            if let library = dlopen(name, RTLD_NOW), let functions = try? LibXML(library) {
                return functions
            }
        }
        return nil
    }
}
