<?xml version="1.0" encoding="UTF-8"?>
<Level number="16">
  <Name>Double Decker</Name>
  <Type>RELEASE</Type>
  <TileFrequency>
    <Tile frequency="0.26" number="1"/>
    <Tile frequency="0.26" number="2"/>
    <Tile frequency="0.22" number="3"/>
    <Tile frequency="0.14" number="4"/>
    <Tile frequency="0.09" number="5"/>
    <Tile frequency="0.03" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.22" times="2"/>
    <Multiplier frequency="0.08" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>1</SwapTile>
    <RemoveTile>1</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>800</Point>
    <Point>1600</Point>
    <Point>3200</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>13</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U S U S U S U S U</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N T N T N T N T N</Row>
    <Row>N S N S N S N S N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>N N N N N N N N N</Row>
    <Row>U T U T U T U T U</Row>
  </Board>
</Level>
